<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>example</groupId>
    <artifactId>examples</artifactId>
    <version>1</version>
  </parent>
  <artifactId>jme</artifactId>
  <properties><main>example.CubeInTheWoods</main></properties>

  <dependencies>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-desktop</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-lwjgl3</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-effects</artifactId><version>3.8.1-stable</version><scope>test</scope></dependency>
  </dependencies>
</project>
