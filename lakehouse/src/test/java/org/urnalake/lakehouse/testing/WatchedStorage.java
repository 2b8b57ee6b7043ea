package org.urnalake.lakehouse.testing;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.NewFile;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.StoredFile;

/**
 * Storage that tells a test of each call before making it, so the test can count, fail or pause.
 */
public final class WatchedStorage implements Storage {
  /** Sees a call such as {@code open}, {@code write} or {@code publish}, and its path. */
  public interface Watcher {
    void before(String call, String path) throws IOException;
  }

  private final Storage real;
  private final Watcher watcher;

  public WatchedStorage(Path folder, Watcher watcher) {
    this.real = new LocalStorage(folder);
    this.watcher = watcher;
  }

  public static Lake lake(Path folder, Watcher watcher) {
    return new Lake(new WatchedStorage(folder, watcher), Clock.systemUTC());
  }

  /** Fails one call; or, like a full disk or a crash, that call and every later change. */
  public static final class Failure implements Watcher {
    private final AtomicInteger untilFailure;
    private final boolean lasting;

    public Failure(int call, boolean lasting) {
      this.untilFailure = new AtomicInteger(call);
      this.lasting = lasting;
    }

    @Override
    public void before(String call, String path) throws IOException {
      int left = untilFailure.getAndDecrement();
      if (left == 0 || (left < 0 && lasting && !call.equals("open") && !call.equals("list"))) {
        throw new IOException(path + ": No space left on device");
      }
    }

    public boolean struck() {
      return untilFailure.get() < 0;
    }
  }

  @Override
  public List<StoredFile> list(String folder) throws IOException {
    watcher.before("list", folder);
    return real.list(folder);
  }

  @Override
  public List<String> folders() throws IOException {
    watcher.before("list", "");
    return real.folders();
  }

  @Override
  public SeekableByteChannel open(String path) throws IOException {
    watcher.before("open", path);
    return real.open(path);
  }

  @Override
  public NewFile create(String path) throws IOException {
    watcher.before("create", path);
    NewFile file = real.create(path);
    return new NewFile() {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length / 2);
        watcher.before("write", path);
        file.write(bytes, offset + length / 2, length - length / 2);
      }

      @Override
      public void publish() throws IOException {
        watcher.before("publish", path);
        file.publish();
        watcher.before("published", path);
      }

      @Override
      public void publishReplacing() throws IOException {
        watcher.before("publish", path);
        file.publishReplacing();
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }

  @Override
  public void delete(String path) throws IOException {
    watcher.before("delete", path);
    real.delete(path);
  }

  @Override
  public Closeable lock(Runnable onWait) throws IOException {
    watcher.before("lock", "");
    return real.lock(onWait);
  }

  @Override
  public String locate(String path) {
    return real.locate(path);
  }
}
