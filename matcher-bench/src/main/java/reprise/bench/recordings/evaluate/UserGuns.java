package reprise.bench.recordings.evaluate;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import reprise.bench.BadInputException;
import reprise.gun.Gun;
import reprise.gun.Platform;

/** Users' own guns, loaded from their jars and class folders. */
public final class UserGuns implements Closeable {
  private final URLClassLoader loader;

  public UserGuns(List<Path> classPath) throws IOException {
    this(classPath, Map.of());
  }

  /** Loads {@code classes}, by their names, in place of those on the class path. */
  public UserGuns(List<Path> classPath, Map<String, byte[]> classes) throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      Path entry = classPath.get(i);
      if (!Files.exists(entry)) {
        throw new BadInputException(entry + ": no such jar or folder of classes");
      }
      urls[i] = entry.toUri().toURL();
    }
    loader =
        new URLClassLoader(urls, Gun.class.getClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            return bytes == null
                ? super.findClass(name)
                : defineClass(name, bytes, 0, bytes.length);
          }
        };
  }

  /** Loads a gun and makes one, so that a class that will not serve is refused before any work. */
  public NamedGun load(String className) {
    Constructor<? extends Gun> constructor = constructorOf(className);
    create(constructor, Platform.CLASSIC);
    return new NamedGun(className, platform -> create(constructor, platform));
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private Constructor<? extends Gun> constructorOf(String className) {
    try {
      Class<? extends Gun> type = Class.forName(className, false, loader).asSubclass(Gun.class);
      boolean told =
          Arrays.stream(type.getConstructors())
              .anyMatch(c -> List.of(c.getParameterTypes()).equals(List.of(Platform.class)));
      return told ? type.getConstructor(Platform.class) : type.getConstructor();
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "%s is neither a class on --classpath nor a built-in gun (%s)"
              .formatted(className, String.join(", ", BuiltInGuns.names())),
          e);
    } catch (ClassCastException e) {
      throw new BadInputException(className + " does not implement " + Gun.class.getName(), e);
    } catch (NoSuchMethodException e) {
      throw new BadInputException(
          className + " needs a public constructor that takes a Platform or nothing", e);
    } catch (LinkageError e) {
      throw new BadInputException(className + " cannot be loaded: " + e, e);
    }
  }

  private static Gun create(Constructor<? extends Gun> constructor, Platform platform) {
    boolean told = constructor.getParameterCount() > 0;
    if (!told && platform != Platform.CLASSIC) {
      throw new BadInputException(
          constructor.getName()
              + " needs a constructor that takes a Platform, since Tank Royale's angles differ");
    }
    try {
      return told ? constructor.newInstance(platform) : constructor.newInstance();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw new BadInputException(constructor.getName() + " failed to start: " + e.getCause(), e);
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(constructor.getName() + " must be public and not abstract", e);
    } catch (LinkageError e) {
      throw new BadInputException(constructor.getName() + " cannot be loaded: " + e, e);
    }
  }
}
