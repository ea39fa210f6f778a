/**
 * Reprise's tactics, for any robot. Choose them with {@link reprise.tactics.Pilot#builder}, and
 * attach the pilot with {@code reprise.classic.Classic} or {@code reprise.royale.Royale}. Stable
 * API.
 */
package reprise.tactics;
