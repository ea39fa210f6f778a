/** The options that several commands share, each group a picocli mixin. */
package reprise.cli.options;
