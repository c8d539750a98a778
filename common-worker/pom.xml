<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sharerate</groupId>
    <artifactId>sharerate</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>common-worker</artifactId>
  <description>What both workers share: consuming, fencing and acknowledging chunks.</description>

  <dependencies>
    <dependency>
      <groupId>io.sharerate</groupId>
      <artifactId>common-service</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
