<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>reprise</groupId>
  <artifactId>reprise</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <name>Reprise</name>
  <description>A pattern-matching gun for Robocode.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>matcher</module>
    <module>robot</module>
    <module>matcher-bench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- RoboRumble takes Java 8 bytecode. Tests and the measuring tools use Java 17. -->
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
    <!-- The newest engine whose modules all resolve from Maven. -->
    <robocode.version>1.9.4.7</robocode.version>
    <!-- A library module's sources as users get them: see the execution shipped-sources. -->
    <shipped.sources>${project.build.directory}/shipped-sources</shipped.sources>
    <!-- A JVM that lives for seconds does not earn back the time of its optimising compiler. -->
    <quick.start>-XX:TieredStopAtLevel=1</quick.start>
    <jmh.version>1.37</jmh.version>
    <google-java-format.version>1.28.0</google-java-format.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Imported so that jqwik does not choose the JUnit platform's version. -->
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>reprise</groupId>
        <artifactId>matcher</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.2.0</version>
          <executions>
            <!-- A library module gives this a phase. Its sources jar and the robots' jars then get
                 sources that compile with plain javac in any locale: JSpecify's annotations become
                 comments, and all is ASCII. Every line keeps its number. -->
            <execution>
              <id>shipped-sources</id>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <target>
                  <property name="jar" location="${project.build.directory}/${project.build.finalName}-sources.jar"/>
                  <delete dir="${shipped.sources}"/>
                  <delete file="${jar}"/>
                  <copy todir="${shipped.sources}" encoding="UTF-8">
                    <fileset dir="${project.build.sourceDirectory}"/>
                    <filterchain>
                      <replaceregex pattern="^import org\.jspecify\..*" replace=""/>
                      <replaceregex pattern="@(Nullable|NonNull|NullMarked)\b" replace="/* \1 */" flags="g"/>
                      <escapeunicode/>
                    </filterchain>
                  </copy>
                  <jar destfile="${jar}" basedir="${shipped.sources}" excludes="reprise/*.java,reprise/sparring/**,reprise/control/**"/>
                  <attachartifact file="${jar}" classifier="sources" type="jar"/>
                </target>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${quick.start}</argLine>
            <properties>
              <!-- Tests run side by side, the longest first. @Isolated ones run last, and alone. -->
              <configurationParameters>
                jqwik.database = target/jqwik-database
                junit.jupiter.execution.parallel.enabled = true
                junit.jupiter.execution.parallel.mode.default = concurrent
                junit.jupiter.execution.parallel.config.executor-service = worker_thread_pool
                junit.jupiter.execution.parallel.config.strategy = fixed
                junit.jupiter.execution.parallel.config.fixed.parallelism = 4
                junit.jupiter.testclass.order.default = org.junit.jupiter.api.ClassOrderer$OrderAnnotation
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <doclint>all,-missing</doclint>
            <quiet>true</quiet>
            <additionalJOption>-J${quick.start}</additionalJOption>
            <!-- Some systems' Java has no JAVA_HOME set, and its javadoc lies beside it. -->
            <javadocExecutable>${java.home}/bin</javadocExecutable>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>jar</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <forkCount>2</forkCount>
            <argLine>${quick.start}</argLine>
            <systemPropertyVariables>
              <jqwik.database>target/jqwik-database-${surefire.forkNumber}</jqwik.database>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
              <!-- Keeps AssertJ's soft assertions off sun.misc.Unsafe, of which JDK 24 warns. -->
              <net.bytebuddy.safe>true</net.bytebuddy.safe>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <!-- Gives a library a POM with no parent, inside its jar and beside it, so that users can
             install it from the zip alone. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>flatten-maven-plugin</artifactId>
          <version>1.7.3</version>
          <configuration>
            <outputDirectory>${project.build.directory}</outputDirectory>
            <flattenedPomFilename>${project.build.finalName}.pom</flattenedPomFilename>
          </configuration>
          <executions>
            <execution>
              <phase>prepare-package</phase>
              <goals>
                <goal>flatten</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <!-- Fails the build if a program written against the released API would break. -->
        <plugin>
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp-maven-plugin</artifactId>
          <version>0.27.0</version>
          <configuration>
            <oldVersion>
              <file>
                <path>${project.basedir}/released-api.jar</path>
              </file>
            </oldVersion>
            <parameter>
              <!-- The baseline has only the API's packages, whose private classes use the rest. -->
              <ignoreMissingClassesByRegularExpressions>
                <ignoreMissingClassesByRegularExpression>reprise\.(.*\.)?internal\..*</ignoreMissingClassesByRegularExpression>
              </ignoreMissingClassesByRegularExpressions>
              <onlyModified>true</onlyModified>
              <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
              <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
            </parameter>
          </configuration>
          <executions>
            <execution>
              <phase>verify</phase>
              <goals>
                <goal>cmp</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Xlint:all,-options</arg>
            <arg>-Werror</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=reprise -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.Parameters,org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- Tests are linted too, but state no nullness. -->
              <compilerArgs combine.self="override">
                <arg>-Xlint:all,-options</arg>
                <arg>-Werror</arg>
                <arg>-proc:none</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>examples/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>${google-java-format.version}</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <phase>process-test-classes</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>newer-jdk</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <google-java-format.version>1.30.0</google-java-format.version>
      </properties>
    </profile>
  </profiles>
</project>
