@echo off
rem Starts tilemax on Windows. This script is untested, and it makes no class archive.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\jvm.options" %TILEMAX_JAVA_OPTS% -cp "%~dp0..\lib\*" "-Dtilemax.plugins=%~dp0..\plugins" dev.tilemax.cli.Main %*
exit /b %ERRORLEVEL%
