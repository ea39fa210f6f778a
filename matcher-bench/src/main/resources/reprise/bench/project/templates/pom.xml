<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>@CLASS@</groupId>
  <artifactId>@NAME@</artifactId>
  <!-- The robot's own version is in src/main/resources. -->
  <version>0-SNAPSHOT</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>@RELEASE@</maven.compiler.release>
    <lib>${project.basedir}/lib</lib>
  </properties>

  <dependencies>
    <dependency>
      <groupId>reprise</groupId>
      <artifactId>tactics</artifactId>
      <version>0</version>
      <scope>system</scope>
      <systemPath>${lib}/tactics.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>reprise</groupId>
      <artifactId>matcher</artifactId>
      <version>0</version>
      <scope>system</scope>
      <systemPath>${lib}/matcher.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>robocode</groupId>
      <artifactId>@API@</artifactId>
      <version>0</version>
      <scope>system</scope>
      <systemPath>${lib}/@API@.jar</systemPath>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <!-- The game loads the library only from the robot's own folder, so it goes there. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.outputDirectory}/reprise"/>
                <unzip dest="${project.build.outputDirectory}">
                  <fileset dir="${lib}" includes="matcher.jar,tactics.jar"/>
                  <patternset includes="reprise/**"/>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
