package io.sharerate.cli;

import java.lang.reflect.AnnotatedElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands, in the groups that the help shows. A command is a class or a static method with {@link Command}. */
final class Commands {
    private static final Map<String, List<Class<?>>> GROUPS = new LinkedHashMap<>();

    static {
        GROUPS.put("Local stack", List.of(StackCommands.class));
        GROUPS.put("Change rates", List.of(UploadCommand.class, ChangeCommands.class));
        GROUPS.put("Edit a split", List.of(EditCommands.class));
        GROUPS.put("Look at jobs", List.of(JobCommands.class));
        GROUPS.put("Steer a job", List.of(SteeringCommands.class));
        GROUPS.put("Months", List.of(MonthCommands.class));
        GROUPS.put("Read rates", List.of(RateCommands.class, SourceCommands.class));
        GROUPS.put("Partners", List.of(PartnerCommands.class, SetPartnerCommand.class));
        GROUPS.put("Users and tokens", List.of(AccessCommands.class));
        GROUPS.put("System", List.of(SystemCommands.class, SettingsCommand.class, CompletionCommand.class));
    }

    private Commands() {}

    static List<AnnotatedElement> all() {
        return GROUPS.values().stream().flatMap(Commands::in).toList();
    }

    /** Just the command of this name, since picocli takes a while to read each; or all, if none has it. */
    static List<AnnotatedElement> neededFor(String name) {
        List<AnnotatedElement> named = all().stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .toList();
        return named.isEmpty() ? all() : named;
    }

    /** The list of commands for the help. */
    static String summary() {
        StringBuilder text = new StringBuilder();
        GROUPS.forEach((title, types) -> {
            text.append("\n" + title + ":\n");
            in(types)
                    .map(command -> command.getAnnotation(Command.class))
                    .forEach(command -> text.append(
                            "  %-16s %s\n".formatted(command.name(), command.description()[0].formatted())));
        });
        return text.toString();
    }

    private static Stream<AnnotatedElement> in(List<Class<?>> types) {
        return types.stream()
                .flatMap(type -> type.isAnnotationPresent(Command.class)
                        ? Stream.of(type)
                        : CommandLine.getCommandMethods(type, null).stream());
    }
}
