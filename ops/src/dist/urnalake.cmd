@echo off
rem Runs urnalake on the Java in JAVA_HOME, else on the PATH. JAVA_OPTS adds options for it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\jvm.options" -Durnalake.askConsole=true -Djdk.console=java.base %JAVA_OPTS% -jar "%~dp0..\lib\urnalake.jar" %*
exit /b %ERRORLEVEL%
