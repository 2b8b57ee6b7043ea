<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.urnalake</groupId>
    <artifactId>urnalake-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>urnalake-query</artifactId>
  <description>DuckDB over one version of a lake.</description>

  <dependencies>
    <dependency>
      <groupId>org.urnalake</groupId>
      <artifactId>urnalake-lakehouse</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>${duckdb.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>${chardet.version}</version>
    </dependency>
    <dependency>
      <groupId>org.urnalake</groupId>
      <artifactId>urnalake-lakehouse</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
