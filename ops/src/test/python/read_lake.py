"""Writes what delta-rs reads, after rebuilding every log as docs/archive.md says.

Arguments: the lake, the file to write, and table:column,column for each table.
"""
import hashlib
import os
import sys
from datetime import timedelta
from pathlib import Path

from deltalake import DeltaTable

lake = Path(sys.argv[1])


def rows(table):
    return DeltaTable(lake / table).to_pyarrow_table().to_pylist()


def place(row):
    return row["municipality"], row["zone"], row["section"]


def by_line(table):
    return {(place(row), row["log_id"], row["line"]): row for row in rows(table)}


def event_text(row):
    time = str(timedelta(seconds=row["second_of_day"])).zfill(8)
    fields = [row[name] for name in ("level", "device", "app", "message")]
    return "\t".join([f"{row['local_date']:%d/%m/%Y} {time}", *fields, f"{row['mac'] % 2**64:016X}"])


def check_logs():
    events, extra, withheld = by_line("events"), by_line("extra_lines"), by_line("withheld")
    built = {}
    for log in sorted((row for row in rows("logs") if row["status"] == "loaded"), key=lambda row: row["ordinal"]):
        runs = zip(log["copy_line"], log["copy_count"], log["copy_ordinal"], log["copy_from"])
        copies = {line + i: (ordinal, start + i) for line, count, ordinal, start in runs for i in range(count)}
        lines = built[place(log), log["ordinal"]] = []
        for line in range(1, log["lines"] + 1):
            if line in copies:
                ordinal, source = copies[line]
                lines.append(built[place(log), ordinal][source - 1])
                continue
            key = place(log), log["log_id"], line
            text = event_text(events[key]) if key in events else extra[key]["text"]
            for cut in withheld[key]["cuts"] if key in withheld else []:
                text = text.replace("‹withheld›", cut, 1)
            lines.append(text)
        data = "".join(line + "\n" for line in lines).encode("latin-1")[: log["size"]]
        assert hashlib.sha256(data).hexdigest() == log["sha256"], log["package_name"]
    assert built


def check_fingerprints():
    previous = ""
    for row in sorted(rows("journal"), key=lambda row: row["version"]):
        numbers = row["format_version"], row["version"], round(row["time"].timestamp() * 1000)
        names = "operation", "operation_id", "user", "parameters", "metrics", "tables", "vacuumed"
        text = "\n".join([previous, *map(str, numbers), *(row[name] for name in names)])
        previous = hashlib.sha256(text.encode()).hexdigest()
        assert previous == row["hash"], row["version"]


check_logs()
check_fingerprints()
with open(sys.argv[2], "w", encoding="utf-8") as out:
    for wanted in sys.argv[3:]:
        table, columns = wanted.split(":")
        for row in rows(table):
            print(table, "|".join("" if row[name] is None else str(row[name]) for name in columns.split(",")), file=out)
        for commit in DeltaTable(lake / table).history():
            added = commit["operationMetrics"]["numAddedFiles"]
            print(f"{table}-history {commit['version']}|{commit['operation']}|{added}", file=out)
# Arrow's threads can abort the interpreter while it shuts down.
os._exit(0)
