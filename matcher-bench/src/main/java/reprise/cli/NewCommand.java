package reprise.cli;

import picocli.CommandLine.Command;

/** {@code reprise new}. */
@Command(name = "new")
final class NewCommand {}
