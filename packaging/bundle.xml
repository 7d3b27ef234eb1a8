<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps the runnable jar and the parts of this JDK that it needs. Maven runs it: mvn package -Pbundle -DskipTests -->
<project default="bundle">
  <target name="bundle">
    <property name="input" location="${project.build.directory}/bundle-input"/>
    <property name="output" location="${project.build.directory}/bundle"/>
    <condition property="platform.options" value="--win-console"><os family="windows"/></condition>
    <condition property="platform.options" value="--java-options -XstartOnFirstThread"><os family="mac"/></condition>
    <property name="platform.options" value=""/>

    <delete dir="${output}"/>
    <copy file="${project.build.directory}/flywood.jar" todir="${input}" overwrite="true"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name flywood --main-jar flywood.jar ${platform.options}"/>
      <arg value="--input"/><arg file="${input}"/>
      <arg value="--dest"/><arg file="${output}"/>
      <arg line="--add-modules java.desktop,java.logging,java.sql,jdk.charsets,jdk.management,jdk.unsupported"/>
      <arg line="--java-options -XX:MaxRAMPercentage=60 --java-options -XX:+UseSerialGC"/>
      <arg value="--jlink-options"/>
      <arg value="--strip-native-commands --strip-java-debug-attributes --no-man-pages --no-header-files"/>
    </exec>
    <delete dir="${input}"/>
  </target>
</project>
