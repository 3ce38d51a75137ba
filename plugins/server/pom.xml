<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.hmmseg</groupId>
    <artifactId>hmmseg-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>hmmseg-server</artifactId>
  <description>What the Elasticsearch and OpenSearch plugins share</description>

  <dependencies>
    <dependency>
      <groupId>org.hmmseg</groupId>
      <artifactId>hmmseg</artifactId>
      <version>${project.version}</version>
      <classifier>classes</classifier>
    </dependency>
    <dependency>
      <groupId>org.hmmseg</groupId>
      <artifactId>hmmseg-lucene</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.hmmseg</groupId>
          <artifactId>hmmseg</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>${lucene.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-api</artifactId>
      <version>2.21.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
