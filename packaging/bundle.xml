<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps the runnable jar and the parts of this JDK that it needs. Maven runs it: mvn package -Pbundle -DskipTests -->
<project default="bundle">
  <target name="bundle">
    <property name="parts" location="${project.build.directory}/bundle-parts"/>
    <property name="output" location="${project.build.directory}/bundle"/>
    <condition property="platform.options" value="--win-console"><os family="windows"/></condition>
    <condition property="platform.options" value="--java-options -XstartOnFirstThread"><os family="mac"/></condition>
    <property name="platform.options" value=""/>
    <delete dir="${parts}"/>
    <delete dir="${output}"/>

    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,java.sql,jdk.charsets,jdk.management,jdk.unsupported"/>
      <arg line="--strip-java-debug-attributes --no-man-pages --no-header-files"/>
      <arg value="--output"/><arg file="${parts}/runtime"/>
    </exec>
    <!-- jlink leaves out the archive of classes that lets Java start quickly. -->
    <exec executable="${parts}/runtime/bin/java" failonerror="true" outputproperty="ignored">
      <arg value="-Xshare:dump"/>
    </exec>

    <copy file="${project.build.directory}/flywood.jar" todir="${parts}/app"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name flywood --main-jar flywood.jar ${platform.options}"/>
      <arg line="--java-options -XX:MaxRAMPercentage=60 --java-options -XX:+UseSerialGC"/>
      <arg value="--input"/><arg file="${parts}/app"/>
      <arg value="--runtime-image"/><arg file="${parts}/runtime"/>
      <arg value="--dest"/><arg file="${output}"/>
    </exec>
    <delete dir="${parts}"/>
  </target>
</project>
