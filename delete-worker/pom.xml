<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sharerate</groupId>
    <artifactId>sharerate</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>delete-worker</artifactId>
  <description>Marks splits as removed, and purges old revisions.</description>

  <properties>
    <start-class>io.sharerate.delete.DeleteWorker</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.sharerate</groupId>
      <artifactId>common-worker</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
