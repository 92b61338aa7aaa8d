# A script that CPack runs on the installed files, to lay them out as Debian's policy asks.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/kickwell)
file(RENAME ${usr}/bin ${usr}/games)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "kickwell (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, in this folder, says what is new.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB pages ${usr}/share/man/man6/*.6)
execute_process(COMMAND gzip --best --no-name ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
