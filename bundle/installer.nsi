; The Windows installer. `packing.installer` defines VERSION, WORK, APP, OUT and KILOBYTES.
; Progress is in $LOCALAPPDATA\rummy-tutor, which nothing here touches.

Unicode true
; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half. NSIS for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
OutFile "${OUT}"
Name "$(Name)"
BrandingText "$(Name) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Rummy Tutor"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\Rummy Tutor.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\rummy-tutor"
!define ENGLISH_NAME "Rummy Tutor"
!define NORWEGIAN_NAME "Rummyskolen"

!define MUI_ICON "${WORK}\icon.ico"
!define MUI_UNICON "${WORK}\icon.ico"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${WORK}\header.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\side.bmp"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Start)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Remove)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Norwegian

!macro Text name english norwegian
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_NORWEGIAN} "${norwegian}"
!macroend

!insertmacro Text Name "${ENGLISH_NAME}" "${NORWEGIAN_NAME}"
!insertmacro Text Purpose "Learn five kinds of rummy" "Lær fem slags rummy"
!insertmacro Text WelcomeTitle "Welcome to Rummy Tutor" "Velkommen til Rummyskolen"
!insertmacro Text Welcome \
  "Ulla the owl teaches children five kinds of rummy.$\n$\nThe app is installed for you alone, and needs \
  no administrator.$\n$\nIf the children have played here before, they keep their stars." \
  "Ugla Ulla lærer barn fem slags rummy.$\n$\nAppen blir installert bare for deg, og du trenger ikke \
  å være administrator.$\n$\nHar barna spilt her før, beholder de stjernene sine."
!insertmacro Text FinishTitle "Ready to play" "Klart til å spille"
!insertmacro Text Finish \
  "You will find the owl on the desktop and in the Start menu." \
  "Du finner ugla på skrivebordet og i Start-menyen."
!insertmacro Text Start "Start Rummy Tutor now" "Start Rummyskolen nå"
!insertmacro Text Remove \
  "The app will be removed. The children’s stars and your own lessons are kept, and will be there if \
  you install it again." \
  "Appen blir fjernet. Barnas stjerner og dine egne leksjoner blir liggende, og er der hvis du \
  installerer appen igjen."
!insertmacro Text IsOpen \
  "Rummy Tutor is open. Close it, and try again." "Rummyskolen er åpen. Lukk den, og prøv igjen."
!insertmacro Text TooOld \
  "Rummy Tutor needs 64-bit Windows 10 or newer." "Rummyskolen trenger 64-biters Windows 10 eller nyere."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${ENGLISH_NAME}"
VIAddVersionKey /LANG=0 FileDescription "${ENGLISH_NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer has made, so that nothing of the user's is lost if /D names a folder in use.
!macro RemoveApp
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\rummy-tutor.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\tutor\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\rummy-tutor.exe"
  Delete "$INSTDIR\licences.html"
  Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
  Delete "$SMPROGRAMS\${NORWEGIAN_NAME}.lnk"
  Delete "$DESKTOP\${ENGLISH_NAME}.lnk"
  Delete "$DESKTOP\${NORWEGIAN_NAME}.lnk"
!macroend

Section
  ; Windows on ARM runs x64 programs from version 11.
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  SetDetailsPrint listonly
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The app starts in this folder. So does a browser that it opens, which would lock $INSTDIR.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\$(Name).lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Purpose)"
  CreateShortcut "$DESKTOP\$(Name).lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Purpose)"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(Name)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  SetDetailsPrint listonly
  !insertmacro RemoveApp
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
