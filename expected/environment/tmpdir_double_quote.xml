<case title="Double quotes in TMPDIR do not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <tmpdir name='my"temp"files'/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
