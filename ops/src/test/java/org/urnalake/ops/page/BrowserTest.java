package org.urnalake.ops.page;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.urnalake.ingest.log.Mask;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ingest.simulate.TallyWriter;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.ops.testing.Run;
import org.urnalake.query.session.Settings;

/** Runs where {@code -Durnalake.chromedriver} names Chromium's driver. */
@EnabledIfSystemProperty(named = "urnalake.chromedriver", matches = ".+")
class BrowserTest {
  private static final String MARKUP = "=</script><img src=x onerror=alert(1)>";

  @TempDir static Path folder;
  private static Path lake;
  private static Server server;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws Exception {
    lake = folder.resolve("lake");
    Simulator simulator = new Simulator(1, 2026, List.of("AC", "SP"), 14, 40);
    Run.on(lake, "ingest", simulator.write(folder.resolve("zips"), 1, 2).get(0));
    Run.on(lake, "ingest", folder.resolve("zips"));
    byte[] log =
        Workbench.opened(1, Workbench.PLACE).identify(false, 0).vota(MARKUP).compute().bytes();
    byte[] image = new TallyWriter(3220, Workbench.PLACE, Workbench.MORNING).image(MARKUP);
    Run.on(
        lake,
        "ingest",
        Files.write(folder.resolve("logd.dat"), log),
        Files.write(folder.resolve("x.imgbu"), image));
    Run.on(lake, "report", "--out", folder.resolve("country.html"));
    Run.on(lake, "report", "--out", folder.resolve("state.html"), "--uf", "SP");
    server = new Server(Lake.at(lake), null, Settings.DEFAULT, 0);
    browser = browser("en-US");
  }

  private static ChromeDriver browser(String language) {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless=new",
                "--no-sandbox",
                "--disable-background-networking",
                "--window-size=1280,900",
                "--accept-lang=" + language);

    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(new File(System.getProperty("urnalake.chromedriver")))
                .build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    return driver;
  }

  @AfterAll
  static void stop() throws Exception {
    browser.quit();
    server.close();
  }

  private static String address(String form) {
    return form.equals("server")
        ? server.address().toString()
        : folder.resolve(form + ".html").toUri().toString();
  }

  private static void open(String form, String fragment) {
    browser.get("about:blank");
    browser.get(address(form) + fragment);
    expect(fragment);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static void expect(String fragment) {
    assertThat(find("main[data-shown='" + fragment + "']").getText())
        .doesNotContain("could not be loaded", "undefined", "NaN");
  }

  private static void expectFigures(String level, String condition) {
    String shown =
        Stream.of("votes", "sections", "total_p50", "total_p90", "late_votes")
            .map(id -> find("[data-figure=" + id + "]").getText().replaceAll("\\D", ""))
            .collect(joining(","));
    assertThat(
            Run.rows(
                lake,
                "SELECT votes, sections, total_p50, total_p90, late_votes FROM cube WHERE level = '"
                    + level
                    + "' AND "
                    + condition))
        .containsExactly(shown);
    assertThat(find("#timeline rect").isDisplayed()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"server,0,4", "country,0,2", "state,1,4"})
  void drillingDownShowsTheCubesFigures(String form, int top, int bottom) {
    Spot deepest = Spot.parse("2026-10-04/SP/85000/2/3").orElseThrow();
    open(form, "");
    assertThat(find(".notice").getText()).startsWith("Simulated data");
    for (int depth = top; depth <= bottom; depth++) {
      Spot spot = new Spot(deepest.parts().subList(0, depth + 1));
      if (depth > top) {
        String fragment = "#/" + String.join("/", spot.parts());
        find("#below a[href='" + fragment + "']").sendKeys(Keys.ENTER);
        expect(fragment);
      }
      expectFigures(Spot.LEVELS.get(depth).label(), spot.condition(0));
    }
    if (bottom == 4) {
      assertThat(find("#reconciliation").getText())
          .contains("Fewer in the log", "confirmed every choice");
      assertThat(find("#incidents").getText())
          .contains(
              "Full ballot with no computed line", "Voting opened again", "Eleitor foi habilitado");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"server", "state"})
  void textFromLogsStaysText(String form) {
    open(form, "#/2026-10-04/SP/99990/221/7");
    find("#voters option[value='0']").click();
    assertThat(find("nav").getText()).contains(MARKUP);
    assertThat(find("#voters .log").getText()).contains(MARKUP, Mask.PLACEHOLDER);
    assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"server", "country"})
  void searchIgnoresAccents(String form) {
    open(form, "");
    find("input").sendKeys("vila ficticia (a" + Keys.ENTER);
    expect("#/2026-10-04/AC/10001");
    assertThat(find("h1").getText()).isEqualTo("VILA FICTÍCIA (AC)");
  }

  @Test
  void aTableSortsAndItsDownloadIsSafeForSpreadsheets() {
    open("server", "#/2026-10-04/SP");
    find("#below th:nth-child(2) button").click();
    find("#below th:nth-child(2) button").click();
    assertThat(find("#below td").getText()).isEqualTo(MARKUP);
    browser.executeScript(
        "URL.createObjectURL = file => { window.downloaded = file; return '#/2026-10-04/SP'; };"
            + " HTMLAnchorElement.prototype.click = () => {};");
    find("#below .title button").click();
    assertThat((String) browser.executeScript("return window.downloaded.text()"))
        .startsWith("code,name,votes,")
        .contains("\"99990\",\"'" + MARKUP + "\",1,1,");
  }

  @Test
  void theArchiveSwitchesToAnyVersion() {
    open("server", "#/archive");
    find("a[href='#/?v=1']").click();
    expect("#/?v=1");
    assertThat(List.of(find("[data-figure=votes]").getText()))
        .isEqualTo(Run.rows(lake, "SELECT count(*) FROM v1.votes"));
    assertThat(find("main").getText()).contains("Only 1 of the 27 states");
    open("server", "#/?v=0");
    assertThat(find("main").getText()).contains("No section has been loaded");
  }

  @Test
  void aPortugueseBrowserOnAPhoneGetsAPageThatFits() {
    ChromeDriver phone = browser("pt-BR");
    try {
      phone.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
      for (String fragment : List.of("#/2026-10-04", "#/archive", "#/2026-10-04/SP/85000/2/3")) {
        phone.get(address("server") + fragment);
        assertThat(
                phone.findElement(By.cssSelector("main[data-shown='" + fragment + "']")).getText())
            .contains("Dados simulados");
        assertThat(phone.executeScript("return document.documentElement.scrollWidth"))
            .isEqualTo(360L);
      }
    } finally {
      phone.quit();
    }
  }
}
