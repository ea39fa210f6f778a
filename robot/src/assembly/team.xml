<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>team</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${project.build.outputDirectory}/reprise/RepriseTeam.team</source>
      <outputDirectory>reprise</outputDirectory>
    </file>
  </files>
  <componentDescriptors>
    <componentDescriptor>robot-contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
