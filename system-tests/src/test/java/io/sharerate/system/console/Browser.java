package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Api;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.stream.Collectors;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Platform;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.springframework.core.io.ClassPathResource;

/** Headless Chromium, worked as a person works it: by the words on labels, links and buttons, and by keyboard. */
final class Browser implements AutoCloseable {
    static final String ZONE = "Asia/Seoul";

    // Selenium warns that it has no DevTools classes for this Chromium. None is used.
    private static final java.util.logging.Logger SELENIUM = java.util.logging.Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final String url;
    private final Path downloads;

    Browser(String url, Path folder, String language) {
        this.url = url;
        this.downloads = folder.resolve("downloads");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update", "--window-size=1280,900")
                .addArguments("--accept-lang=" + language, "--user-data-dir=" + folder.resolve("profile"))
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "credentials_enable_service",
                                false));
        // On macOS it is on no PATH, and the driver finds it.
        onPath("chromium", "chromium-browser", "google-chrome").ifPresent(options::setBinary);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        // The certificate of a test's own proxy is signed by nobody.
        options.setAcceptInsecureCerts(url.startsWith("https://127.0.0.1:"));
        options.setScriptTimeout(Api.PATIENCE);
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver")
                                .orElseThrow(() -> new IllegalStateException(
                                        "chromedriver is not on PATH. `bin/install chromium` installs it.")))
                        .withEnvironment(Map.of("TZ", ZONE))
                        .withTimeout(Api.PATIENCE)
                        .build(),
                options);
    }

    void open(String path) {
        driver.get(url + path);
    }

    String path() {
        assertThat(driver.getCurrentUrl()).startsWith(url);
        return driver.getCurrentUrl().substring(url.length());
    }

    long status() {
        return (Long) driver.executeScript("return performance.getEntriesByType('navigation')[0].responseStatus");
    }

    /** On the page that asks for it, in either language. */
    void signIn(Account account) {
        type(By.name("name"), account.name());
        type(By.name("password"), Account.PASSWORD + Keys.ENTER);
        find(By.cssSelector("form[action='/logout']"));
    }

    /** A window cannot be as narrow as a phone, so the screen is emulated. */
    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    List<?> layoutFaults() throws IOException {
        return (List<?>) driver.executeScript(
                new ClassPathResource("layout-faults.js").getContentAsString(StandardCharsets.UTF_8));
    }

    /** Those of the selectors that match anything on the page. */
    List<String> present(Collection<String> selectors) {
        List<?> found = (List<?>) driver.executeScript(
                "return arguments[0].filter((each) => document.querySelector(each))", List.copyOf(selectors));
        return found.stream().map(String::valueOf).toList();
    }

    Object run(String script) {
        return driver.executeScript(script);
    }

    void screenshot(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    }

    /** Pastes the clipboard into an empty field, and returns what that then holds. */
    String paste(By field) {
        type(field, Keys.chord(Platform.getCurrent().is(Platform.MAC) ? Keys.COMMAND : Keys.CONTROL, "v"));
        return find(field).getDomProperty("value");
    }

    Set<Cookie> cookieJar() {
        return driver.manage().getCookies();
    }

    /** Presses Enter on a link or a button, which only works if the keyboard can reach it. */
    void press(String words) {
        find(By.xpath("//main//*[self::a or self::button or self::summary][normalize-space()='" + words + "']"))
                .sendKeys(Keys.ENTER);
    }

    void press(By control) {
        find(control).sendKeys(Keys.ENTER);
    }

    /** Says yes to the question that the page asks, and returns the question. */
    String confirm() {
        String question = find(By.cssSelector("dialog[open] p")).getText();
        press(By.cssSelector("dialog[open] .primary"));
        return question;
    }

    void type(String label, String text) {
        field(label, "input").sendKeys(text);
    }

    void type(By field, String text) {
        find(field).sendKeys(text);
    }

    /** The second click comes once the first has sent its request. */
    void doubleClick(String words) {
        driver.executeScript(
                "const button = arguments[0]; button.click(); setTimeout(() => button.click(), 10);",
                find(By.xpath("//main//button[normalize-space()='" + words + "']")));
    }

    /** As the value of a Cookie header. */
    String cookies() {
        return cookieJar().stream()
                .map(cookie -> cookie.getName() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
    }

    /** Those of the page's host, on whatever port. */
    void forgetCookies() {
        driver.manage().deleteAllCookies();
    }

    void tick(String label) {
        field(label, "input").sendKeys(Keys.SPACE);
    }

    void choose(String label, String option) {
        field(label, "select")
                .findElement(By.xpath("option[normalize-space()='" + option + "']"))
                .click();
    }

    void attach(Path file) {
        find(By.name("file")).sendKeys(file.toString());
    }

    /** Drops a text file on the page, with the event that a drag from the desktop ends in. */
    void drop(String name, String content) {
        find(By.className("drop"));
        driver.executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[1]], arguments[0]));
                document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """, name, content);
    }

    void shows(String... texts) {
        shows(By.tagName("main"), texts);
    }

    void shows(By part, String... texts) {
        await().ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(() -> assertThat(loaded(part).getText()).contains(texts));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    Path downloaded(String name) {
        Path file = downloads.resolve(name);
        await().until(() -> Files.exists(file) && Files.size(file) > 0);
        return file;
    }

    /** Script errors and violations of the content security policy. A refusal's status is neither. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*responded with a status of 40[39].*"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement field(String label, String tag) {
        return find(By.xpath("//label[span[starts-with(normalize-space(), '" + label + "')]]/" + tag));
    }

    private WebElement find(By by) {
        return await().ignoreExceptionsInstanceOf(WebDriverException.class).until(() -> loaded(by), Objects::nonNull);
    }

    /** Its page is asked afterwards, and through the element, since a form's answer may bring another page at any moment. */
    private WebElement loaded(By by) {
        WebElement element = driver.findElement(by);
        if (!"complete".equals(driver.executeScript("return arguments[0].ownerDocument.readyState", element))) {
            throw new WebDriverException("The page of " + by + " is still loading");
        }
        return element;
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(dir -> new File(dir, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}
