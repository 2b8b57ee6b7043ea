<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the program in target/urnalake, and packs that folder for installing. -->
<project name="dist" basedir="../..">
  <property name="home" location="target/urnalake"/>

  <target name="home">
    <delete dir="${home}"/>
    <copy todir="${home}/lib">
      <fileset dir="target/dependencies" excludes="duckdb_jdbc.jar bcprov-*.jar"/>
      <fileset file="src/dist/jvm.options"/>
    </copy>
    <copy file="target/urnalake-ops-${version}.jar" tofile="${home}/lib/urnalake-ops.jar"/>
    <!-- DuckDB unpacks a library in its jar at every start, and loads one beside it directly. -->
    <unzip src="target/dependencies/duckdb_jdbc.jar" dest="${home}/lib">
      <patternset includes="libduckdb_java.*"/>
    </unzip>
    <zip destfile="${home}/lib/duckdb_jdbc.jar">
      <zipfileset src="target/dependencies/duckdb_jdbc.jar" excludes="libduckdb_java.*"/>
    </zip>
    <!-- Only its BER parser is used, and checking the signature would slow every start. -->
    <zip destfile="${home}/lib/bcprov-unsigned.jar" level="1">
      <zipfileset src="target/dependencies/bcprov-jdk18on.jar" includes="org/** META-INF/LICENSE*"/>
    </zip>
    <manifestclasspath property="classpath" jarfile="${home}/lib/urnalake.jar">
      <classpath>
        <fileset dir="${home}/lib" includes="urnalake-*.jar"/>
        <fileset dir="${home}/lib" includes="*.jar" excludes="urnalake-*.jar hadoop-*.jar bcprov-*.jar"/>
        <fileset dir="${home}/lib" includes="hadoop-*.jar bcprov-*.jar"/>
      </classpath>
    </manifestclasspath>
    <jar destfile="${home}/lib/urnalake.jar">
      <manifest>
        <attribute name="Main-Class" value="org.urnalake.ops.cli.Main"/>
        <attribute name="Class-Path" value="${classpath}"/>
        <attribute name="Enable-Native-Access" value="ALL-UNNAMED"/>
      </manifest>
    </jar>
    <copy todir="${home}/bin">
      <fileset dir="src/dist" includes="urnalake urnalake.cmd"/>
    </copy>
    <chmod file="${home}/bin/urnalake" perm="755"/>
    <exec executable="${home}/bin/urnalake" osfamily="unix" failonerror="true" outputproperty="made">
      <arg value="--version"/>
    </exec>
  </target>

  <target name="archive" depends="home">
    <java jar="${home}/lib/urnalake.jar" fork="true" failonerror="true" output="target/urnalake.bash">
      <arg value="completion"/>
    </java>
    <zip destfile="target/urnalake-${version}.zip" level="1">
      <zipfileset dir="${home}" prefix="urnalake-${version}" includes="lib/*.jar lib/libduckdb* lib/jvm.options bin/*.cmd"/>
      <zipfileset dir="${home}" prefix="urnalake-${version}" includes="bin/urnalake" filemode="755"/>
      <zipfileset file="target/urnalake.bash" prefix="urnalake-${version}/completion"/>
      <zipfileset dir=".." prefix="urnalake-${version}" includes="README.md docs/**"/>
    </zip>
  </target>
</project>
