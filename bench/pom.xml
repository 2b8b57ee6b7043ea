<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.urnalake</groupId>
    <artifactId>urnalake-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>urnalake-bench</artifactId>
  <description>Times urnalake beside a DuckDB script, as whole processes.</description>

  <dependencies>
    <dependency>
      <groupId>org.urnalake</groupId>
      <artifactId>urnalake-ops</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
