<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.hmmseg</groupId>
    <artifactId>hmmseg-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>analysis-hmmseg-opensearch</artifactId>
  <description>The hmmseg plugin for OpenSearch</description>

  <properties>
    <engine>opensearch</engine>
    <context>QueryShardContext</context>
    <server.version>${opensearch.version}</server.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.hmmseg</groupId>
      <artifactId>hmmseg-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.opensearch</groupId>
      <artifactId>opensearch</artifactId>
      <version>${server.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>target/${server.version}</directory>
    <sourceDirectory>${project.build.directory}/shell</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>shell</id>
            <phase>generate-sources</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
