package reprise.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import reprise.bench.recording.Samples;

/**
 * The page in a real browser. Without Chromium it is left out, unless -Dbrowser.required is set.
 */
class InspectPageIT {
  private static final String NAME = "</script><img src=x onerror=alert(1)>{{battle}}$1";
  private static final int DESKTOP = 1300;
  private static final int PHONE = 390;

  @TempDir static Path scratch;
  private static ChromeDriver page;

  @BeforeAll
  static void writePagesAndStartABrowser() throws Exception {
    Optional<File> browser = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(
        Boolean.getBoolean("browser.required") || (browser.isPresent() && driver.isPresent()),
        "needs chromium and chromedriver on the PATH");
    Path record = scratch.resolve("my battle.xml");
    try (var in =
        new GZIPInputStream(Files.newInputStream(Samples.RECORDS.resolve("duel.xml.gz")))) {
      String xml = new String(in.readAllBytes(), UTF_8);
      Files.writeString(record, xml.replace("sample.Crazy", NAME.replace("<", "&lt;")));
    }
    var reprise = new Distribution(scratch);
    Path records = Samples.RECORDS.toAbsolutePath();
    assertThat(
            List.of(
                reprise.run("inspect", record),
                reprise.run("inspect", records.resolve("duel.csv.gz"), "--gun=circular"),
                reprise.run("inspect", records.resolve("crazy.battle.gz"), "--rounds=3-3")))
        .allSatisfy(outcome -> assertThat(outcome.status()).as(outcome.err()).isZero());
    page = open(browser.orElseThrow(), driver.orElseThrow());
    page.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
    page.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
  }

  @AfterEach
  void loadsNothingAndLogsNoError() {
    assertThat(page.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
    assertThat(page.manage().logs().get(LogType.BROWSER).getAll())
        .noneMatch(entry -> entry.getLevel().equals(Level.SEVERE));
  }

  @AfterAll
  static void quit() {
    if (page != null) {
      page.quit();
    }
  }

  @ParameterizedTest
  @CsvSource({"my battle.xml, 390, 85", "duel.csv.gz, 1300, 63", "crazy.battle.gz, 1300, 87"})
  void theDrawingAgreesWithTheWordsInEveryShot(String file, int width, long shots)
      throws Exception {
    show(file, width, "");

    assertThat(page.executeScript(IOUtils.resourceToString("/inspect/every-shot.js", UTF_8)))
        .isEqualTo(Map.of("shots", shots, "faults", List.of()));
  }

  @Test
  void aNameStaysText() {
    show("my battle.xml", DESKTOP, "#shot=20");

    assertThat(text("title")).isEqualTo("sample.Walls against " + NAME);
    assertThat(text("energies")).contains("</script><img");
    assertThat(text("recorded")).contains("</script><img");
    assertThat(page.executeScript("return document.images.length")).isEqualTo(0L);
  }

  @Test
  void playsPausesAndStepsThroughBothRobotsEnergies() {
    show("my battle.xml", DESKTOP, "");
    assertThat(text("clock")).isEqualTo("Round 1, tick 1");

    press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
    assertThat(text("clock")).isEqualTo("Round 1, tick 2");
    press(Keys.SPACE);
    page.findElement(By.cssSelector("#field .bullet"));
    press(Keys.SPACE);
    assertThat(text("play")).isEqualTo("Play");

    press("h");
    assertThat(text("recorded")).containsPattern("Walls's bullet hit .* for 10 damage");
    double before = energy(2);
    press(Keys.RIGHT);
    assertThat(before - energy(2)).isEqualTo(10);

    press("s", "h");
    assertThat(text("recorded")).contains("bullet hit Walls for 4 damage");
    String arrival = text("clock");
    press("a");
    page.findElement(By.xpath("//button[@id='play' and text()='Play']"));
    assertThat(text("clock")).isEqualTo(arrival);

    page.findElement(By.id("rounds")).sendKeys(Keys.END);
    page.findElement(By.id("timeline")).sendKeys(Keys.END);
    assertThat(text("clock")).startsWith("Round 2,");
    assertThat(text("energies")).endsWith("dead");
  }

  @Test
  void nextMissStartsAtTheFirstShotAndGoesAroundTheEnd() {
    show("my battle.xml", DESKTOP, "");

    page.findElement(By.id("miss")).click();
    assertThat(text("shot")).startsWith("Shot 1 of 63");
    page.findElement(By.id("rates")).sendKeys(Keys.END);
    page.findElement(By.id("miss")).click();
    assertThat(text("shot")).startsWith("Shot 1 of 63");
    assertThat(text("notice")).isEqualTo("No later miss, so this is the first.");
  }

  @Test
  void theChosenMatchOutlastsAZoomAndThePlaceAReload() {
    show("my battle.xml", DESKTOP, "#shot=22");
    Object first = drawing();

    page.findElement(By.cssSelector("#matches input")).sendKeys(Keys.DOWN, Keys.DOWN);
    assertThat(drawing()).isNotEqualTo(first);
    press("z");
    page.findElement(By.id("back")).click();
    assertReloadsAsItIs();

    assertThat(page.findElement(By.cssSelector("#matches tr:nth-child(3) input")).isSelected())
        .isTrue();

    press("s", "n");
    assertReloadsAsItIs();
  }

  @Test
  void tabReachesEveryPlotAndTheTableWithTheFieldInViewOnAPhone() {
    show("my battle.xml", PHONE, "#shot=40");

    List<String> reached = new ArrayList<>();
    while (!reached.contains("match") && reached.size() < 30) {
      press(Keys.TAB);
      reached.add((String) page.executeScript("e = document.activeElement; return e.id || e.name"));
      assertThat(
              page.executeScript(
                  "const {top, bottom} = field.getBoundingClientRect();"
                      + "return top >= 0 && bottom <= innerHeight"))
          .as("the field is in view at %s", reached)
          .isEqualTo(true);
    }
    assertThat(reached).containsSubsequence("timeline", "rounds", "factors", "rates", "match");

    WebElement factors = page.findElement(By.id("factors"));
    assertThat(text("factor-readout"))
        .startsWith("At 0.00,")
        .endsWith("63 went there, and 10 hit.");
    factors.sendKeys(Keys.ENTER);
    assertThat(text("rate-readout")).matches("Shot 41, in round 2: recorded .+, offline .+");
    factors.sendKeys(Keys.LEFT);
    assertThat(text("factor-readout")).startsWith("At −0.10,").contains(" 0 went there");
  }

  private static void show(String file, int width, String place) {
    page.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 844, "deviceScaleFactor", 1, "mobile", false));
    page.get("about:blank");
    page.get(scratch.resolve(file + ".html").toUri() + place);
    page.findElement(By.cssSelector("#field .ground"));
  }

  private static void assertReloadsAsItIs() {
    List<Object> place = List.of(drawing(), text("words"), text("clock"));
    page.navigate().refresh();
    page.findElement(By.cssSelector("#field .ground"));
    assertThat(List.of(drawing(), text("words"), text("clock"))).isEqualTo(place);
  }

  private static void press(CharSequence... keys) {
    new Actions(page).sendKeys(keys).perform();
  }

  private static String text(String id) {
    return page.findElement(By.id(id)).getText();
  }

  private static double energy(int robot) {
    By value = By.cssSelector("#energies > :nth-child(" + robot + ") span");
    return Double.parseDouble(page.findElement(value).getText());
  }

  private static Object drawing() {
    return page.executeScript("return field.innerHTML");
  }

  private static ChromeDriver open(File browser, File driver) {
    var options = new ChromeOptions().setBinary(browser);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--window-size=1300,900");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium refuses to start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
