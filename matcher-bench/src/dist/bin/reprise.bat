@echo off
rem Runs the reprise command on JAVA_HOME's Java, or else the PATH's. JAVA_OPTS go to that JVM.
setlocal
set "REPRISE_JAVA=java"
if defined JAVA_HOME set "REPRISE_JAVA=%JAVA_HOME%\bin\java"
"%REPRISE_JAVA%" %JAVA_OPTS% "-Dreprise.home=%~dp0.." -cp "%~dp0..\lib\*" reprise.cli.Main %*
exit /b %ERRORLEVEL%
