/**
 * All that the command measures, by product: {@code speed}, {@code arena}, {@code recordings},
 * {@code fit} and {@code report}. They share {@code output}, and this package's way to refuse bad
 * input.
 */
package reprise.bench;
