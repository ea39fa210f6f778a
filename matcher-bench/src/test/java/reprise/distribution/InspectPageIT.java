package reprise.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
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
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.recordings.evaluate.Sweep;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.Inspection;
import reprise.bench.recordings.inspect.Rounds;

/**
 * The page in a real browser. Without Chromium it is left out, unless -Dbrowser.required is set.
 */
@Order(1)
@ResourceLock("browser")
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
    write(record, "default", "1", "2", Rounds.ALL);
    write(Samples.RECORDS.resolve("duel.csv.gz"), "circular", "1", "2", Rounds.ALL);
    write(Samples.RECORDS.resolve("crazy.battle.gz"), "linear", "1", "2", new Rounds(3, 3));
    write(Samples.RECORDS.resolve("melee.br"), "linear", "Fire", "Walls", Rounds.ALL);
    write(Samples.RECORDS.resolve("shield.br"), "linear", "Fire", "Reprise", Rounds.ALL);
    write(Samples.RECORDS.resolve("disabled.br"), "linear", "1", "2", Rounds.ALL);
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
  @CsvSource({
    "my battle.xml, 390, 85",
    "duel.csv.gz, 1300, 63",
    "crazy.battle.gz, 1300, 87",
    "melee.br, 390, 27",
    "shield.br, 1300, 201",
    "disabled.br, 390, 35"
  })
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

  @Test
  void aClickOnTheGuessFactorsFindsAShotOverABulletsLineAndOverTheBand() {
    show("my battle.xml", DESKTOP, "#shot=40");
    click("#factors polyline.recorded", 0);
    assertThat(text("shot")).startsWith("Shot 41 of");

    show("shield.br", DESKTOP, "#shot=40");
    click("#factors .band", 0);
    assertThat(text("shot")).startsWith("Shot 41 of");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#next", "#zoom", "#totals button", "#matches input"})
  void spacePlaysAfterAClickOnAControl(String control) {
    show("my battle.xml", DESKTOP, "#shot=22");
    page.findElement(By.cssSelector(control)).click();
    boolean zoomed = page.findElement(By.id("zoom")).isSelected();

    press(Keys.SPACE);
    assertThat(text("play")).isEqualTo("Pause");
    press(Keys.SPACE);
    assertThat(text("play")).isEqualTo("Play");
    assertThat(page.findElement(By.id("zoom")).isSelected()).isEqualTo(zoomed);
  }

  @Test
  void spacePressesAButtonThatTabReached() {
    show("my battle.xml", DESKTOP, "#shot=22");
    click("#previous", 0);

    press(Keys.TAB, Keys.SPACE);

    assertThat(text("shot")).startsWith("Shot 22 of");
    assertThat(text("play")).isEqualTo("Play");
  }

  @Test
  void aClickNearAHitsMarkGoesToThatHit() {
    show("my battle.xml", DESKTOP, "");
    press("h");
    List<String> hit = List.of(text("clock"), text("words"));

    for (int aside : List.of(-4, 4)) {
      page.findElement(By.id("timeline")).sendKeys(Keys.HOME);
      click("#timeline .hit", aside);
      assertThat(List.of(text("clock"), text("words"))).isEqualTo(hit);
    }
    click("#timeline .hit", -20);
    assertThat(text("clock")).isNotEqualTo(hit.get(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {DESKTOP, PHONE})
  void nothingCoversTheHelp(int width) {
    show("my battle.xml", width, "");

    page.executeScript("scrollTo(0, document.documentElement.scrollHeight)");

    assertThat(box("#player > :first-child").bottom()).isLessThanOrEqualTo(box("#help").top());
  }

  @ParameterizedTest
  @ValueSource(strings = {"#rounds", "#timeline", "#rates", "#factors"})
  void aScrollThatStartsOnAPlotOnlyScrolls(String plot) {
    show("my battle.xml", PHONE, "#shot=5");
    page.executeScript("document.querySelector(arguments[0]).scrollIntoView()", plot);
    List<String> place = List.of(text("clock"), text("shot"));
    Box before = box(plot);

    touch(plot, 0.9, -3, -60);

    assertThat(box(plot).top()).isLessThan(before.top());
    assertThat(List.of(text("clock"), text("shot"))).isEqualTo(place);
  }

  @Test
  void aTapOrASidewaysDragOnAStripChoosesARound() {
    show("my battle.xml", PHONE, "");

    touch("#rounds", 0.9, 0, 0);
    assertThat(text("clock")).startsWith("Round 2,");
    touch("#rounds", 0.6, -100, 2);
    assertThat(text("clock")).startsWith("Round 1,");
  }

  @Test
  void aShieldedDuelCountsAndShowsItsCollisions() {
    show("shield.br", DESKTOP, "");
    assertThat(text("sides")).contains("Fire fires\n100 shot down (100.0 %)\nhit 0 of 100");
    assertThat(text("totals")).isEqualTo("0 hit\n0 missed\n100 shot down");

    press("m");
    assertThat(text("notice")).isEqualTo("There is no miss on this side.");
    click("#totals :nth-child(3)", 0);
    assertThat(text("recorded")).contains("collided with Reprise's", "on course for Reprise");
    assertThat(text("field")).contains("shot down");
  }

  @Test
  void aMeleeHasEachRobotsEnergyColourAndZoom() {
    show("melee.br", DESKTOP, "#round=1&tick=100");
    List<WebElement> energies = page.findElements(By.cssSelector("#energies button"));
    assertThat(energies).map(WebElement::getText).allMatch(text -> text.matches("\\w+\n[\\d.]+"));
    assertThat(energies).map(bar -> bar.getCssValue("color")).hasSize(5).doesNotHaveDuplicates();
    String tracker = "#field .robot." + energies.get(3).getDomAttribute("class") + " .hull";
    Box whole = box(tracker);

    click("#energies :nth-child(4)", 0);
    assertReloadsAsItIs();

    Box near = box(tracker);
    assertThat(near.right() - near.left()).isGreaterThan(2 * (whole.right() - whole.left()));
    assertThat(near.middleX()).isBetween(box("#field").left(), box("#field").right());
    assertThat(near.middleY()).isBetween(box("#field").top(), box("#field").bottom());
  }

  @Test
  void aMeleeTellsEachDeath() {
    show("melee.br", DESKTOP, "");
    assertThat(text("deaths").lines())
        .containsExactly(
            "Tick 234: Fire killed RamFire",
            "Tick 322: Tracker killed SpinBot",
            "Tick 383: Tracker killed Fire",
            "Tick 620: Walls killed Tracker");

    page.findElement(By.cssSelector("#deaths :nth-child(2)")).click();

    assertThat(text("field")).contains("killed SpinBot");
    assertThat(text("energies")).contains("SpinBot\ndead").doesNotContain("Tracker\ndead");
  }

  @Test
  void theBulletThatDisablesItsRobotIsDrawn() {
    show("disabled.br", DESKTOP, "#shot=999");

    assertThat(text("facts")).startsWith("Fired with power 0.05 ");
    assertThat(text("recorded")).startsWith("Spendthrift*'s bullet ");
    assertThat(text("energies")).contains("disabled");
  }

  private static void write(Path record, String gun, String shooter, String target, Rounds rounds)
      throws IOException {
    Inspection.write(
        Recording.of(record, new ReadOptions(null, target, shooter, true)),
        rounds,
        BuiltInGuns.named(gun, new Sweep()).get(0),
        scratch.resolve(record.getFileName() + ".html"));
  }

  private record Box(double left, double top, double right, double bottom) {
    double middleX() {
      return (left + right) / 2;
    }

    double middleY() {
      return (top + bottom) / 2;
    }
  }

  /** Where the first such element is in the window. */
  private static Box box(String selector) {
    String script =
        "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
            + "return [box.left, box.top, box.right, box.bottom].join(' ')";
    double[] edges =
        Stream.of(String.valueOf(page.executeScript(script, selector)).split(" "))
            .mapToDouble(Double::parseDouble)
            .toArray();
    return new Box(edges[0], edges[1], edges[2], edges[3]);
  }

  /** Clicks with the mouse, some pixels to the right of an element's middle. */
  private static void click(String selector, int aside) {
    Box box = box(selector);
    int x = (int) Math.round(box.middleX()) + aside;
    new Actions(page, Duration.ZERO).moveToLocation(x, (int) box.middleY()).click().perform();
  }

  /** Puts a finger down at a share of an element's width, moves it, and lifts it. */
  private static void touch(String selector, double share, int right, int down) {
    Box box = box(selector);
    double x = box.left() + share * (box.right() - box.left());
    int steps = right == 0 && down == 0 ? 0 : 10;
    for (int step = 0; step <= steps; step++) {
      var finger = Map.of("x", x + right * step / 10.0, "y", box.middleY() + down * step / 10.0);
      page.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(finger)));
    }
    page.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  private static void show(String file, int width, String place) {
    page.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 844, "deviceScaleFactor", 1, "mobile", false));
    page.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", width == PHONE));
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
