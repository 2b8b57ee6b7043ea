package org.urnalake.ops;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
          .importPackages("org.urnalake");

  @ParameterizedTest
  @CsvSource({
    "io.delta..,..lakehouse.delta..", "org.apache.parquet..,..lakehouse.parquet..",
        "org.apache.commons.compress..,..urnalake.ingest..",
    "org.duckdb..,..query.engine..", "picocli..,..ops.cli..", "org.jline..,..ops.shell.."
  })
  void aLibraryHasOneHome(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({"lakehouse,ingest query ops", "ingest,query ops", "query,ingest ops"})
  void modulesPointOneWay(String module, String above) {
    String[] packages =
        Stream.of(above.split(" "))
            .map(name -> "org.urnalake." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("org.urnalake." + module + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(PRODUCT);
  }

  @Test
  void packagesHaveNoCycle() {
    slices().matching("org.urnalake.(*).(*)..").should().beFreeOfCycles().check(PRODUCT);
  }
}
