<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets the example's build copy from the developer's local repository rather than download again. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <mirrors>
    <!-- A mirror that is named exactly wins over a developer's mirror of everything. -->
    <mirror>
      <id>local-copy</id>
      <mirrorOf>local</mirrorOf>
      <url>@localRepositoryUrl@</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <id>local</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>local</id>
          <url>@localRepositoryUrl@</url>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>local</id>
          <url>@localRepositoryUrl@</url>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
