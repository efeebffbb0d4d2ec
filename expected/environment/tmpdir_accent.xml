<case title="An accent and an apostrophe in TMPDIR do not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <tmpdir name="l'été"/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
