<case title="An unwritable TMPDIR fails the build with a message that names it">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <tmpdir name="read-only-temp" writable="no"/>
  </build>
  <builds is="no" message="read-only-temp"/>
</case>
