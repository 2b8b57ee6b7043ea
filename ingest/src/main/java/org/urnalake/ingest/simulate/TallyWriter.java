package org.urnalake.ingest.simulate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Enumerated;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERGeneralString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERTaggedObject;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.tally.TallyReader;

/** Writes a made-up tally and its image, with only the elements that urnalake reads. */
public record TallyWriter(int pollCode, Place place, LocalDateTime issued) {
  private static final ASN1Encodable OFFICIAL = new ASN1Enumerated(2);

  /** In the layout of the year of issue. */
  public byte[] tally(int turnout, int registered) throws IOException {
    List<ASN1Encodable> content =
        new ArrayList<>(
            List.of(
                header(),
                OFFICIAL,
                sequence(),
                section(),
                time(issued),
                tagged(0, sequence(time(issued.withHour(8)), time(issued)))));
    if (issued.getYear() < 2024) {
      ASN1Encodable offices = sequence(sequence(new ASN1Enumerated(1), number(turnout)));
      content.add(tagged(3, sequence(sequence(number(1), number(registered), offices))));
    } else {
      content.add(number(turnout));
      content.add(sequence(sequence(number(1), number(registered))));
    }
    return envelope(sequence(content.toArray(ASN1Encodable[]::new)).getEncoded());
  }

  public byte[] image(String municipalityName) throws IOException {
    return envelope(
        String.format(
                Locale.ROOT, "Município      %05d\n   %s\n", place.municipality(), municipalityName)
            .getBytes(ISO_8859_1));
  }

  private byte[] envelope(byte[] content) throws IOException {
    return sequence(header(), OFFICIAL, tagged(0, section()), new DEROctetString(content))
        .getEncoded();
  }

  private ASN1Encodable header() {
    return sequence(time(issued), tagged(2, number(pollCode)));
  }

  private ASN1Encodable section() {
    return sequence(
        sequence(number(place.municipality()), number(place.zone())),
        number(1000 + place.section() / 8),
        number(place.section()));
  }

  private static ASN1Encodable time(LocalDateTime time) {
    return new DERGeneralString(TallyReader.TIME.format(time));
  }

  private static ASN1Encodable number(int value) {
    return new ASN1Integer(value);
  }

  private static ASN1Encodable tagged(int tag, ASN1Encodable element) {
    return new DERTaggedObject(false, tag, element);
  }

  private static DERSequence sequence(ASN1Encodable... elements) {
    return new DERSequence(elements);
  }
}
