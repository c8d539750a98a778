<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sharerate</groupId>
    <artifactId>sharerate</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>common-model</artifactId>
  <description>Values, messages and states. No Spring.</description>

  <dependencies>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
  </dependencies>
</project>
