; The installer speaks the language of Windows, or else the first of these.

!macro Texts LANGUAGE WELCOME CLOSE_FIRST FILES_STAY SAVED_GAME
  !insertmacro MUI_LANGUAGE "${LANGUAGE}"
  LangString Welcome ${LANG_${LANGUAGE}} "${WELCOME}"
  LangString CloseFirst ${LANG_${LANGUAGE}} "${CLOSE_FIRST}"
  LangString FilesStay ${LANG_${LANGUAGE}} "${FILES_STAY}"
  LangString SavedGame ${LANG_${LANGUAGE}} "${SAVED_GAME}"
!macroend

!insertmacro Texts English \
  "This installs ${NAME} for you and adds it to the Start menu. It replaces any other version, and keeps your saved games." \
  "${NAME} is still open. Close it, then try again." \
  "This removes ${NAME}. Your saved games, statistics and settings stay." \
  "${NAME} saved game"
!insertmacro Texts German \
  "${NAME} wird für dich installiert und ins Startmenü eingetragen. Eine andere Version wird ersetzt, deine Spielstände bleiben erhalten." \
  "${NAME} ist noch geöffnet. Schließe es und versuche es erneut." \
  "${NAME} wird entfernt. Deine Spielstände, Statistiken und Einstellungen bleiben erhalten." \
  "Spielstand von ${NAME}"
!insertmacro Texts Spanish \
  "Se instalará ${NAME} para ti y se añadirá al menú Inicio. Sustituye a cualquier otra versión y conserva tus partidas guardadas." \
  "${NAME} sigue abierto. Ciérralo y vuelve a intentarlo." \
  "Se quitará ${NAME}. Tus partidas guardadas, estadísticas y ajustes se conservan." \
  "Partida guardada de ${NAME}"
!insertmacro Texts French \
  "${NAME} va être installé pour vous et ajouté au menu Démarrer. Toute autre version est remplacée, et vos parties enregistrées sont conservées." \
  "${NAME} est encore ouvert. Fermez-le, puis réessayez." \
  "${NAME} va être supprimé. Vos parties enregistrées, statistiques et réglages sont conservés." \
  "Partie enregistrée de ${NAME}"
!insertmacro Texts SimpChinese \
  "即将为你安装 ${NAME} 并添加到“开始”菜单。其他版本会被替换，存档会保留。" \
  "${NAME} 仍在运行。请先关闭，然后重试。" \
  "即将移除 ${NAME}。你的存档、统计和设置会保留。" \
  "${NAME} 存档"
