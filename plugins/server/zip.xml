<?xml version="1.0" encoding="UTF-8"?>
<!-- The layout of a plugin's zip, for either server. Paths count from the server's module. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>plugin</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet/>
  </dependencySets>
  <fileSets>
    <fileSet>
      <directory>../server/metadata</directory>
      <outputDirectory/>
      <filtered>true</filtered>
    </fileSet>
    <fileSet>
      <directory>metadata</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>${hmmseg.build}/lib</directory>
      <outputDirectory/>
      <includes>
        <include>libhmmseg_jni.*</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${hmmseg.root}</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>NOTICE</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
