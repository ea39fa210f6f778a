@echo off
rem Compiles and starts @NAME@.
rem The bot API's jar is in ..\lib, as for the game's sample bots, or on the CLASSPATH.
setlocal
cd /d "%~dp0"
set "api=..\lib\*;%CLASSPATH%"
set "classes=%TEMP%\tank-royale-bots\@NAME@"
javac -encoding UTF-8 -XDstringConcat=inline -cp "%api%" -d "%classes%" @sources.txt || exit /b 1
java -cp "%classes%;.;%api%" @CLASS@ %*
