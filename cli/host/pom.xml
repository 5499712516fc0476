<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tilemax</groupId>
    <artifactId>tilemax-parent</artifactId>
    <version>1.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tilemax-host</artifactId>
  <name>tilemax host</name>
  <description>Finds, loads, runs and survives solvers. Not public API.</description>

  <properties>
    <module.name>dev.tilemax.host</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-messages</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-solvers-easy</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-solvers-hard</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>module-rules</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>The host knows no solver, no judge and no command line.</message>
                  <excludes>
                    <exclude>dev.tilemax:tilemax-judge</exclude>
                    <exclude>info.picocli</exclude>
                    <exclude>dev.tilemax:tilemax-solvers-*:*:*:compile</exclude>
                    <exclude>dev.tilemax:tilemax-solvers-*:*:*:provided</exclude>
                  </excludes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
