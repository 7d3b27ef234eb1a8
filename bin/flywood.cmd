@echo off
rem Runs Flywood from this checkout, and builds it first if anything has changed.
rem FLYWOOD_OPTS adds JVM options, such as -Xmx8g. JAVA_HOME chooses the JDK.
setlocal
for %%R in ("%~dp0..") do set "root=%%~fR"
set "target=%root%\target\run"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if not exist "%target%" mkdir "%target%"

rem The size and time of every source, to compare with the same list from the last build.
set "sources=%target%\sources-%RANDOM%%TIME:~-2%.txt"
where /t "%root%:pom.xml" >"%sources%" 2>nul
for %%D in (src\main shaders models textures) do where /r "%root%\%%D" /t * >>"%sources%" 2>nul
if not exist "%target%\flywood.jar" goto build
fc /b "%sources%" "%target%\built.txt" >nul 2>&1 || goto build
del "%sources%"
goto run

:build
where /q mvn || goto failed
echo Building Flywood... 1>&2
rem Maven keeps what was deleted from the sources or the pom.
del "%target%\built.txt" "%target%\flywood.jar" 2>nul
for %%D in (classes lib) do if exist "%target%\%%D" rmdir /s /q "%target%\%%D"
call mvn --batch-mode --quiet -f "%root%\pom.xml" -Dthin=true -Dmaven.test.skip=true package 1>&2
if errorlevel 1 goto failed
move /y "%sources%" "%target%\built.txt" >nul

:run
"%java%" -XX:MaxRAMPercentage=60 -XX:+UseSerialGC -XX:MaxNewSize=64m -XX:InitialRAMPercentage=0.8 -XX:MinHeapFreeRatio=15 "-Dflywood.checkout=%root%" %FLYWOOD_OPTS% -jar "%target%\flywood.jar" %*
exit /b %ERRORLEVEL%

:failed
del "%sources%"
echo The build failed. It needs JDK 17 or later, Maven on the PATH, and the first time a network. 1>&2
exit /b 1
