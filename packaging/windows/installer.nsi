; The installer, for one user and without an administrator. Pack.cmake defines VERSION, FOLDER,
; RESOURCES and SETUP.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Madang"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\madang.exe"
!define CLASSES "Software\Classes"
!define PGN_TYPE "Madang.pgn"
!define PROGRAM "$INSTDIR\madang.exe"

Name "$(NAME)"
OutFile "${SETUP}"
BrandingText "Madang ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Madang"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

!define MUI_ICON "${RESOURCES}/madang.ico"
!define MUI_UNICON "${RESOURCES}/madang.ico"

!define MUI_DIRECTORYPAGE_TEXT_TOP "$(ABOUT)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${RESOURCES}/side.bmp"
!define MUI_FINISHPAGE_TITLE "$(READY)"
!define MUI_FINISHPAGE_TEXT "$(WHERE)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_STAY)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS picks the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

!macro Phrase name english korean
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_KOREAN} "${korean}"
!macroend
!insertmacro Phrase NAME "Madang" "마당"
!insertmacro Phrase SUMMARY "Five thinking games" "다섯 가지 두뇌 게임"
!insertmacro Phrase ABOUT \
    "Wordle, chess, number baseball, muk-jji-ppa and a string calculator.$\n$\nMadang is installed for you alone, and needs no administrator." \
    "워들, 체스, 숫자 야구, 묵찌빠, 문자열 계산기.$\n$\n현재 사용자 계정에만 설치해서 관리자 권한이 필요 없어요."
!insertmacro Phrase READY "Madang is ready" "마당을 설치했어요"
!insertmacro Phrase WHERE "You will find it in the Start menu." "시작 메뉴에서 찾을 수 있어요."
!insertmacro Phrase PLAY "Play now" "지금 시작하기"
!insertmacro Phrase PGN_NAME "Chess games (PGN)" "체스 기보 (PGN)"
!insertmacro Phrase GAMES_STAY \
    "Madang will be removed from this folder. Your saved games stay." \
    "이 폴더에서 마당을 제거해요. 저장된 게임은 그대로 남아요."
!insertmacro Phrase STILL_RUNNING \
    "Madang is running. Close it, and try again." \
    "마당이 아직 켜져 있어요. 닫은 뒤 다시 시도해 주세요."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Madang"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Madang Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Madang contributors"

; A running program can be neither replaced nor deleted, and would be left without its assets.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; The entry is named in the language of the day that it was made.
!macro RemoveShortcut
    ReadRegStr $0 HKCU "${APPS_KEY}" Shortcut
    ${If} $0 != ""
        Delete $0
    ${EndIf}
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    !insertmacro RemoveShortcut
    CreateDirectory "$SMPROGRAMS"
    ; It becomes the shortcut's working folder, where Open and Save begin.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "${PROGRAM}" "" "" "" "" "" "$(SUMMARY)"
    WriteRegStr HKCU "${APPS_KEY}" Shortcut "$SMPROGRAMS\$(NAME).lnk"
    WriteRegStr HKCU "${RUN_KEY}" "" "${PROGRAM}"

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "$(NAME)"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${APPS_KEY}" Publisher "The Madang contributors"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

    ; An offer under "Open with". Whatever opens .pgn files now goes on opening them.
    WriteRegStr HKCU "${CLASSES}\${PGN_TYPE}" "" "$(PGN_NAME)"
    WriteRegStr HKCU "${CLASSES}\${PGN_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${PGN_TYPE}\shell\open\command" "" '"${PROGRAM}" chess "%1"'
    WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "${PGN_TYPE}" ""
    ${RefreshShellIcons}
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${RESOURCES}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    !insertmacro RemoveShortcut
    DeleteRegKey HKCU "${RUN_KEY}"
    DeleteRegKey HKCU "${APPS_KEY}"
    DeleteRegKey HKCU "${CLASSES}\${PGN_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "${PGN_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pgn\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pgn"
    ${RefreshShellIcons}
SectionEnd
