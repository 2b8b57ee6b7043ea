package org.urnalake.ingest.tables;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Kind;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code events}. There are billions, so they are written and read column by column. */
public record EventRow(
    Election election,
    @Describe("The state; ZZ is abroad.") @Nullable String uf,
    Place place,
    LineRef source,
    @Describe("The date on the machine's clock.") LocalDate localDate,
    @Describe("Seconds since midnight on that clock.") int secondOfDay,
    @Describe("INFO, ALERTA, ERRO, EXTERNO or WHAT.") String level,
    @Describe("The machine's number. Models before UE2020 all write the same one.") String device,
    @Describe("The application; voting is VOTA.") String app,
    @Describe("A stable English name for the message, or other.") Kind kind,
    @Describe("The message, with personal data masked.") String message,
    @Describe("The line's MAC: its 16 hex digits as a signed number.") long mac) {}
