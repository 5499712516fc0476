<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tilemax</groupId>
    <artifactId>tilemax-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>tilemax-it-tests</artifactId>
  <name>tilemax it-tests</name>
  <description>Tests that drive the unpacked package from outside.</description>

  <properties>
    <!-- This module has tests only. -->
    <maven.main.skip>true</maven.main.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-core</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.tilemax</groupId>
      <artifactId>tilemax-cli</artifactId>
      <version>${project.version}</version>
      <type>tar.gz</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <tilemax.checkout>${project.basedir}/..</tilemax.checkout>
            <tilemax.version>${project.version}</tilemax.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
