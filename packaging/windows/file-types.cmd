@echo off
rem Has a double click on a replay, a map or an export open it in the Snake.exe beside this file.
rem It changes only your own account. Run it again after moving the game.
rem To undo it, run: file-types remove
setlocal
set "classes=HKCU\Software\Classes"
set "game=%~dp0Snake.exe"
set "action=add"
if /i "%~1"=="remove" set "action=remove"

call :%action% snakereplay "Snake replay" || goto failed
call :%action% snakemap "Snake map" || goto failed
call :%action% snakedata "Snake data" || goto failed
echo Done.
if "%~1"=="" pause
exit /b 0

:failed
echo The file types could not be changed.
if "%~1"=="" pause
exit /b 1

:add
reg add "%classes%\.%1" /ve /d "Snake.%1" /f >nul || exit /b 1
reg add "%classes%\Snake.%1" /ve /d %2 /f >nul || exit /b 1
reg add "%classes%\Snake.%1\DefaultIcon" /ve /d "%game%,0" /f >nul || exit /b 1
setlocal enabledelayedexpansion
reg add "%classes%\Snake.%1\shell\open\command" /ve /d "\"!game!\" \"%%1\"" /f >nul
exit /b

:remove
reg delete "%classes%\.%1" /f >nul 2>&1
reg delete "%classes%\Snake.%1" /f >nul 2>&1
exit /b 0
