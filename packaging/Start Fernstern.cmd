@echo off
rem For a double click on Windows. This window shows the set-up, and closes when Fernstern starts.
setlocal
set python=py
py --version >nul 2>nul
if errorlevel 1 set python=python
%python% --version >nul 2>nul
if errorlevel 1 goto missing
%python% "%~dp0launch.py" --desktop %*
exit /b %errorlevel%

:missing
echo Fernstern needs Python 3.11 or newer. Get it from https://www.python.org/downloads/
echo Fernstern braucht Python 3.11 oder neuer: https://www.python.org/downloads/
pause
exit /b 1
