/** Called before each statement. It stands below the learner's program, so it can import nothing. */
final class GridwhyProbe {
    private static final java.util.Map<String, String> SNAPSHOTS = new java.util.HashMap<>();
    private static final int[] SETTINGS = readSettings();
    private static final int HEIGHT = SETTINGS[0];
    private static final int SIDE = Math.max(HEIGHT, SETTINGS[1]) + 2;
    private static final int FUEL = SETTINGS[2];
    private static final int TIME_LIMIT = SETTINGS[3];
    private static final int[] SHOWN = java.util.Arrays.copyOfRange(SETTINGS, 4, SETTINGS.length);
    private static final long[] VISITS = new long[SHOWN.length];
    private static final long[] LAST_SEEN = new long[SHOWN.length];
    private static final long[] SPENT = new long[SHOWN.length];
    private static final long BEGAN = System.currentTimeMillis();
    private static final StringBuilder RAN = new StringBuilder();

    private static long step;
    private static long reported;
    private static long then = BEGAN;
    private static int previous;

    private GridwhyProbe() {}

    /** Returns whether the variables are wanted. */
    static boolean visit(int site) {
        VISITS[site]++;
        boolean isFresh = LAST_SEEN[site] <= reported;
        LAST_SEEN[site] = ++step;
        if (TIME_LIMIT > 0) {
            long now = System.currentTimeMillis();
            SPENT[previous] += now - then;
            previous = site;
            then = now;
        }
        boolean isShown = VISITS[site] <= SHOWN[site];
        if (step > FUEL || then - BEGAN > TIME_LIMIT || (HEIGHT > 0 && SHOWN[site] > 0 && !isShown)) {
            stop();
        }
        if (isShown) {
            System.err.print("\n@@ " + site + RAN + "\n");
            RAN.setLength(0);
            reported = step;
        } else if (isFresh) {
            RAN.append(' ').append(site);
        }
        return isShown && HEIGHT > 0;
    }

    static void show(String label, Object value) {
        StringBuilder text = new StringBuilder();
        describe(value, 0, SIDE * SIDE, text);
        String snapshot = text.toString();
        if (!snapshot.equals(SNAPSHOTS.put(label, snapshot))) {
            System.err.print("@@= " + label + " " + snapshot + "\n");
        }
    }

    /** Returns how many items it has. {@code depth} counts what it is within, and {@code most} bounds its items. */
    private static int describe(Object value, int depth, int most, StringBuilder text) {
        java.util.Iterator<?> items = depth > 3 ? null : itemsOf(value);
        int count = 0;
        if (items != null) {
            text.append('[');
            for (; count < most && items.hasNext(); count++) {
                if (describe(items.next(), depth + 1, SIDE, text.append(count > 0 ? "," : "")) > 4) {
                    most = SIDE;
                }
            }
            text.append(']');
        } else if (value instanceof Number) {
            text.append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            text.append((Boolean) value ? 1 : 0);
        } else if ((value instanceof Character || value instanceof String) && value.toString().matches("-?\\d")) {
            text.append(value);
        } else if (value != null && depth <= 3 && value.getClass().getClassLoader() == GridwhyProbe.class.getClassLoader()) {
            describeFields(value, most > SIDE ? depth + 1 : 4, most, text);
        } else {
            text.append("null");
        }
        return count;
    }

    private static void describeFields(Object value, int depth, int most, StringBuilder text) {
        String before = "";
        text.append('{');
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                try {
                    describe(field.get(value), depth, most, text.append(before + '"' + field.getName() + "\":"));
                } catch (IllegalAccessException impossible) {
                    throw new Error(impossible);
                }
                before = ",";
            }
        }
        text.append('}');
    }

    /** Null for what has no items. Only the library's own collections are gone through, since that changes nothing. */
    private static java.util.Iterator<?> itemsOf(Object value) {
        if (value instanceof java.util.Map) {
            return ((java.util.Map<?, ?>) value).entrySet().iterator();
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return java.util.Arrays.asList(entry.getKey(), entry.getValue()).iterator();
        } else if (value instanceof java.util.Collection) {
            return ((java.util.Collection<?>) value).iterator();
        } else if (value instanceof String && ((String) value).matches("\\d\\d+")) {
            return itemsOf(((String) value).toCharArray());
        } else if (value == null || !value.getClass().isArray()) {
            return null;
        }
        return new java.util.AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return java.lang.reflect.Array.get(value, index);
            }

            @Override
            public int size() {
                return java.lang.reflect.Array.getLength(value);
            }
        }.iterator();
    }

    private static void stop() {
        StringBuilder counts = new StringBuilder("\n@@! ");
        for (int site = 0; site < SHOWN.length; site++) {
            counts.append(VISITS[site]).append(',').append(LAST_SEEN[site]).append(',').append(SPENT[site]).append(';');
        }
        System.err.println(counts);
        throw new Error("stopped");
    }

    private static int[] readSettings() {
        try {
            byte[] bytes = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("gridwhy.probe"));
            String[] words = new String(bytes, java.nio.charset.StandardCharsets.US_ASCII).split(" ");
            int[] numbers = new int[words.length];
            for (int index = 0; index < words.length; index++) {
                numbers[index] = Integer.parseInt(words[index]);
            }
            return numbers;
        } catch (java.io.IOException missing) {
            throw new Error(missing);
        }
    }
}
