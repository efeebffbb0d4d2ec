<case title="Spaces and parentheses in TMPDIR do not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <tmpdir name="temp files (old)"/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
