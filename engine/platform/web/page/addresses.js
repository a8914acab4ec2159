// The files of this version of the site. Their addresses hold their digests, so versions never mix.

/** Each file's address by its name, written by make_site.py. @type {Record<string, string>} */
export const ADDRESSES = JSON.parse(document.querySelector("#addresses")?.textContent ?? "");

/** @param {string} name */
export function askFor(name) {
  const patience = new AbortController();
  return { patience, answer: fetch(ADDRESSES[name], { signal: patience.signal }) };
}
