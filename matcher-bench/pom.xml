<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>reprise</groupId>
    <artifactId>reprise</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>matcher-bench</artifactId>
  <description>The reprise command: benchmarks, offline evaluation and battles.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>reprise</groupId>
      <artifactId>matcher</artifactId>
    </dependency>
  </dependencies>
</project>
