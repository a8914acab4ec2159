#pragma once

#include "engine/platform/windows/handle.hpp"

namespace madang::platform {

// Its processes and their descendants end when the handle closes, which the kernel sees to however
// we end. One that crashes shows no dialog.
inline Handle create_mortal_job() {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits)) {
        job.reset();
    }
    return job;
}

}  // namespace madang::platform
