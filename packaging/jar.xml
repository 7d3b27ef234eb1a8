<?xml version="1.0" encoding="UTF-8"?>
<!-- The runnable jar. Its manifest is in pom.xml. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>runnable</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <containerDescriptorHandlers>
    <containerDescriptorHandler><handlerName>metaInf-services</handlerName></containerDescriptorHandler>
  </containerDescriptorHandlers>

  <fileSets>
    <fileSet>
      <directory>${project.build.outputDirectory}</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/dependency</directory>
      <outputDirectory/>
      <excludes><exclude>META-INF/**</exclude></excludes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/licenses</directory>
      <outputDirectory>META-INF/licenses</outputDirectory>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>LICENSE</source>
      <outputDirectory>META-INF</outputDirectory>
    </file>
    <file>
      <source>packaging/NOTICE</source>
      <outputDirectory>META-INF</outputDirectory>
    </file>
    <file>
      <source>${project.build.directory}/standard/META-INF/licenses/apache_v2/license.txt</source>
      <destName>META-INF/licenses/Apache-2.0.txt</destName>
    </file>
    <file>
      <source>${project.build.directory}/standard/META-INF/licenses/bsd_3/license.txt.ftl</source>
      <destName>META-INF/licenses/BSD-3-Clause.txt</destName>
    </file>
    <file>
      <source>${project.build.directory}/standard/META-INF/licenses/mit/license.txt.ftl</source>
      <destName>META-INF/licenses/MIT.txt</destName>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>**/module-info.class</exclude>
          <exclude>META-INF/INDEX.LIST</exclude>
          <exclude>META-INF/*LICENSE*</exclude>
          <exclude>META-INF/NOTICE*</exclude>
          <exclude>META-INF/maven/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
    <!-- Libraries give their licences the same names, so each has a folder. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <outputDirectory>META-INF/licenses/${artifact.artifactId}</outputDirectory>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>**/*LICENSE*</include>
          <include>**/NOTICE*</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
