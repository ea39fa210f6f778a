/**
 * What passes between a game and the tactics. A {@link reprise.turn.Round} and its {@link
 * reprise.turn.Turn}s go in, and {@link reprise.turn.Orders} come out.
 *
 * <p>The units are the same on both games. x grows to the east and y to the north. A heading is in
 * radians, clockwise from north, and a turn is positive to the right. Stable API.
 */
package reprise.turn;
