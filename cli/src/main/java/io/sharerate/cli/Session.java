package io.sharerate.cli;

import io.sharerate.stack.LocalStack;
import io.sharerate.stack.StackDir;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** What every command that calls the API shares: which coordinator it calls, and how it prints. */
final class Session {
    @Mixin
    final StackOption stack = new StackOption();

    @Option(names = "--json", description = "Print the API's JSON, one document a line, in place of text.")
    boolean json;

    @Option(
            names = "--lang",
            paramLabel = "en|ko",
            description = "The language of the coordinator's messages and workbooks.")
    private @Nullable String language;

    private @Nullable ApiClient client;

    JsonNode call(ApiRequest request) {
        return client().call(request);
    }

    /** Calls the API and prints the answer: as JSON, or else through the printer. */
    void show(ApiRequest request, Consumer<JsonNode> printer) {
        print(call(request), printer);
    }

    void print(JsonNode answer, Consumer<JsonNode> printer) {
        if (json) {
            Terminal.json(answer);
        } else {
            printer.accept(answer);
        }
    }

    void startLocalStackIfNeeded() throws IOException {
        if (variable("SHARERATE_URL").isEmpty()) {
            LocalStack.in(stack.folder()).ensureRunning(Terminal::note);
        }
    }

    ApiClient client() {
        if (client == null) {
            client = variable("SHARERATE_URL").isEmpty() ? local() : remote();
        }
        return client;
    }

    private ApiClient local() {
        Map<String, String> env = new StackDir(stack.folder()).readEnv();
        String url = env.get("SHARERATE_URL");
        String token = variable("SHARERATE_TOKEN").isEmpty() ? env.get("SHARERATE_TOKEN") : variable("SHARERATE_TOKEN");
        if (url == null || token == null) {
            throw new CommandException(
                    ExitCode.UNREACHABLE,
                    "There is no local stack in " + stack.folder() + ". Start one with " + stack.command("up")
                            + ", or set SHARERATE_URL and SHARERATE_TOKEN.");
        }
        String remedy = "Start it with: " + stack.command("up");
        // Another program may have its port by now, and must not be sent the token.
        if (!isCoordinatorRunning()) {
            throw new CommandException(ExitCode.UNREACHABLE, "The local stack's coordinator is not running. " + remedy);
        }
        return new ApiClient(url, token, language, remedy, ApiClient.PATIENCE);
    }

    private boolean isCoordinatorRunning() {
        try {
            return LocalStack.in(stack.folder()).part(LocalStack.COORDINATOR).isRunning();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ApiClient remote() {
        String url = variable("SHARERATE_URL");
        if (!url.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new CommandException(ExitCode.USAGE, "SHARERATE_URL must look like https://rates.example.com");
        }
        if (variable("SHARERATE_TOKEN").isEmpty()) {
            throw new CommandException(ExitCode.USAGE, "SHARERATE_URL is set, so SHARERATE_TOKEN must be set too.");
        }
        return new ApiClient(url, variable("SHARERATE_TOKEN"), language, "Check SHARERATE_URL.", ApiClient.PATIENCE);
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "").strip();
    }
}
